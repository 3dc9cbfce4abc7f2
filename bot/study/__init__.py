"""The policy of a study: personal codes, consent, quotas and a frozen generator. See docs/guide/study.md."""
