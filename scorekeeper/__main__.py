"""`python -m scorekeeper` is the `scorekeeper` command."""

from scorekeeper.cli import main

raise SystemExit(main())
