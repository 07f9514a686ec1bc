"""The sub-commands of `scorekeeper`. Each module has `main(arguments) -> exit status`."""
