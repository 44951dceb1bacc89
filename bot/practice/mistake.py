"""What never reaches the bot."""


class Mistake(Exception):
    """Something that Discord itself would not send. The message is one plain line that says what is possible."""
