"""What all tables of the config have in common."""

from pydantic import BaseModel, ConfigDict


class ConfigTable(BaseModel):
    # Deferred, a table is built once, as a part of the whole config.
    model_config = ConfigDict(
        extra="forbid", frozen=True, hide_input_in_errors=True, allow_inf_nan=False, defer_build=True
    )
