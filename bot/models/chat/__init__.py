"""A chat model behind an OpenAI-compatible address, as a source and as a judge."""
