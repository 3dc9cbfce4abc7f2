import pytest

from bot.frontends.seat import Seat
from bot.game.dialogue import operating
from tests.bot.store.test_released import unpacked
from tests.support.playing import STORY, check_totals, finish, query, seat, words


async def test_an_upgrade_counts_what_is_there_and_a_ban_takes_its_share(tmp_path):
    await check_totals(database := unpacked(tmp_path / "released.db"))
    query(database, "UPDATE players SET banned_at = 1 WHERE id IN (SELECT author FROM texts LIMIT 40)")
    assert query(database, "SELECT 1 FROM players WHERE banned_at AND vote_count")
    await check_totals(database)


async def test_stats_count_disputed_pairs_only_so_far(open_game, database, monkeypatch):
    monkeypatch.setattr(operating, "MANY", 2)
    async with open_game(least_votes=2, most_votes=2, fixed_share=0) as game:
        for name, answer in (("ada", "✅"), ("ben", "🤪")):
            await (voter := seat(game, name)).write(STORY)
            await finish(voter, answer)
        operator = Seat(game, "test", "operator", "en", operator=True)
        assert "/adjudicate: 2+." in words(*await operator.write("/stats"))
    await check_totals(database)


@pytest.mark.parametrize(("ahead", "shown"), [(999, "\n1000. "), (1000, "\n1000+ "), (3000, "\n1000+ ")])
async def test_a_place_is_counted_only_so_far_and_never_behind_the_banned(real_game, database, ahead, shown):
    await (ada := seat(real_game)).write(STORY)
    await ada.enter("✅")
    query(
        database,
        """WITH RECURSIVE more(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM more WHERE n < ?1 + 5)
        INSERT INTO players (id, language, created_at, points, banned_at)
        SELECT printf('%024x', n), 'cs', 0, 999, iif(n > ?1, 1, NULL) FROM more""",
        ahead,
    )
    assert shown in words(*await ada.write("/top"))
