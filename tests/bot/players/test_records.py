import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import UserError
from bot.players import tombstone_file
from bot.players.withdrawals import Kind, Withdrawal, final, union

PLAYERS = ("ada", "ben")
FINAL = (Kind.FORGOTTEN, Kind.EXPIRED)


@st.composite
def records(draw):
    """Few different ones, so that copies of the same record meet in different states."""
    kind, player = draw(st.sampled_from(Kind)), draw(st.sampled_from(PLAYERS))
    if kind in (*FINAL, Kind.ERASED):
        return final(kind, player if kind in FINAL else "story")
    account = draw(st.sampled_from((None, "hash"))) if kind in (Kind.BANNED, Kind.REPORTED) else None
    subject, by = (player, None) if kind == Kind.BANNED else ("story", player)
    by = by if kind in (Kind.PRIVATE, Kind.EDITED, Kind.REPORTED) else None  # the others name no player
    return Withdrawal(f"{kind}-{player}", kind, subject, by, None, account, 1.5, draw(st.booleans()))


def gist(united):
    return {one._replace(account=None) for one in united}


@settings(max_examples=200)
@given(*[st.lists(records(), max_size=6)] * 3)
def test_records_unite_in_any_order_and_name_no_forgotten_player(a, b, c):
    whole = union(a, b, c)
    assert gist(whole) == gist(union(union(c, a), b)) == gist(union(a, union(b, c), whole))
    forgotten = {one.subject for one in whole if one.kind == Kind.FORGOTTEN}
    for one in whole:
        assert one.kind in FINAL or forgotten.isdisjoint((one.subject, one.player))
        assert not (one.lifted and one.account)


@settings(max_examples=30)
@given(st.lists(records()))
def test_the_file_gives_back_what_it_was_given(tmp_path_factory, some):
    database, known = tmp_path_factory.mktemp("records") / "game.db", tombstone_file.Erasures(union(some), 7)
    tombstone_file.write(database, known)
    assert tombstone_file.kept(database) == known


def test_joined_and_respaced_copies_are_read_and_an_empty_one_is_refused(tmp_path):
    database, copies = tmp_path / "game.db", []
    file = tombstone_file.beside(database)
    for last_id, player in ((9, "ada"), (7, "ben")):
        tombstone_file.write(database, tombstone_file.Erasures(union([final(FINAL[0], player)]), last_id))
        copies.append(file.read_text().replace(" ", "\xa0 ").encode("utf-8-sig"))
    file.write_bytes(b"".join(copies))
    found = tombstone_file.read(file)
    assert (found.last_id, {one.subject for one in found.records}) == (9, set(PLAYERS))
    file.write_bytes(b"")
    with pytest.raises(UserError, match="it is empty"):
        tombstone_file.read(file)
