"""A linter for documentation translated into English."""
