"""Several stories' parses as one CoNLL-U file."""

import re

_SENTENCE_ID = re.compile(r"^# sent_id = ", re.MULTILINE)
# Of the last token: only the parts of a fused word, which have no span, can follow it.
_LAST_SPACE = re.compile(r"\tSpaceAfter=No\|(?=TokenRange=[^\n]*\n(?:\d[^\n]*\t_\n)*\n\Z)")


def document(parse: str, number: int) -> str:
    """A story's parse, with sentence ids that no other story has, and the space that must end a document."""
    return _LAST_SPACE.sub("\t", _SENTENCE_ID.sub(rf"\g<0>{number}-", parse))
