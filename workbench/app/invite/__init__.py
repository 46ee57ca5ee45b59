"""This package has the parts of the Invite page, from which a designer opens a table and hands out its links."""
