"""Bringing a database up to date: once, however many processes start together, and after a backup."""

import logging
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.store.engine import DatabaseTrouble, file_of, lock

log = logging.getLogger(__name__)
SCRIPTS = str(files("migrations"))


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
    return config


def versions(connection: Connection) -> tuple[str | None, str | None]:
    """The database's, and this release's."""
    scripts = ScriptDirectory.from_config(_config(connection))
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise DatabaseTrouble("The database was made by a newer Hazard, so it was left untouched. Update Hazard.")
    return current, scripts.get_current_head()


def copy_sqlite(source: Path, target: Path) -> None:
    """A whole snapshot, even while others write."""
    target.touch(mode=0o600)
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # so that the copy is one file


def migrate(connection: Connection) -> None:
    lock(connection)
    current, newest = versions(connection)
    if current == newest:
        return
    if current and (file := file_of(connection.engine.url)):
        copy_sqlite(file, backup := file.with_name(f"{file.stem}-before-{newest}{file.suffix}"))
        log.info("Upgrading the database. The old one is kept as %s", backup)
    command.upgrade(_config(connection), "head")
