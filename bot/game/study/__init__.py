"""What a `[study]` table adds: a door, consent, quotas and a frozen generator. See docs/study.md."""
