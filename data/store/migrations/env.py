"""Alembic's entry point, which runs the migrations on the connection that `database.migrations` was given."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()
