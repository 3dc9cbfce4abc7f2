"""Which commands a player has in this game."""

from bot.game.settings import GameSettings

# In the order of the menu.
NAMES = (
    *("start", "new", "old", "daily", "undo", "why", "skip", "stop", "progress", "me", "top", "alias"),
    *("invite", "private", "report", "remind", "round", "language", "help", "mydata", "forget"),
)


def is_offered(settings: GameSettings, name: str) -> bool:
    match name:
        case "new" | "private" | "invite":
            return not settings.kinds.only and settings.own_stories != "off"
        case "round" | "daily":  # in a study, they would reveal votes or heap them on one story
            return not settings.kinds.only and settings.study is None
        case "progress" | "remind":
            return settings.study is not None
        case "old":
            return not settings.kinds.only
        case "why":
            return settings.has("explanations")
        case "top" | "alias":
            return settings.has("leaderboards")
    return True


def commands(settings: GameSettings, languages: int) -> list[str]:
    """Those that everyone has, so none that unlocks with rank."""
    if settings.study:
        languages = len(settings.study.texts(settings.language))
    first, *rest = (name for name in NAMES if is_offered(settings, name))
    kinds = [name for name, _ in settings.kinds if settings.kinds.switch(name) in ("on", "only")]
    kinds += ["teach"] * ("lesson" in kinds)  # one switch for both ways to teach
    return [name for name in (first, *kinds, *rest) if name != "language" or languages > 1]
