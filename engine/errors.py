class PackError(Exception):
    """A language pack, or a file that stands in for part of one, cannot be used. The message is one line."""
