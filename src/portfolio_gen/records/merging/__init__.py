"""One person's files become one person, holding only what may be published."""
