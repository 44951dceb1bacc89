"""The games' rules: state, a request and dice in; a report out. Nothing here knows Discord or a database."""
