"""The `[study]` table of the config: the instrument, and the terms for those who take part."""

from bot.game.instrument_settings import InstrumentSettings


class StudySettings(InstrumentSettings):
    pass
