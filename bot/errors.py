"""The errors that a user can mend. The command line prints them as one line, with no traceback."""


class UserError(Exception):
    """Says what is wrong and, where it can, what to do."""


class StoreError(UserError):
    """The database cannot be read or written now. Nothing of the failed transaction was saved."""
