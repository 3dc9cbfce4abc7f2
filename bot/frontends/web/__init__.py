"""The web front end: a form's post ─▶ guard ─▶ site ─▶ game ─▶ page.

Every command reads `settings`, so this file imports nothing. `server.serving` runs the site.
"""
