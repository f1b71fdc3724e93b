"""Executes the notebook on standard input, past any errors, and writes it to standard output."""

import sys

import nbformat
from nbclient import NotebookClient

notebook = nbformat.read(sys.stdin, as_version=4)
nbformat.validate(notebook)
NotebookClient(notebook, allow_errors=True, extra_arguments=["--log-level=ERROR"]).execute()
nbformat.write(notebook, sys.stdout)
