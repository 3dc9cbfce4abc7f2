"""What enters a database from outside: an import, a merge or a restore."""
