"""A strict Telegram Bot API on loopback: it refuses what the real server refuses, and fails on request."""
