"""Running the same views on a phone, under Pyodide. docs/offline.md describes the whole."""
