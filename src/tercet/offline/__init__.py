"""What stands in for the server on the static site, where Pyodide runs it in a browser's worker."""
