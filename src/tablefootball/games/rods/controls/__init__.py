"""From a person's intents to rod commands."""
