"""Which field of a record is which key of a JSON Resume, for both directions."""

_PERIOD = {"start": "startDate", "end": "endDate", "url": "url"}
_TEXTS = {"summary": "summary", "highlights": "highlights"}
_PROJECT = {
    **{"title": "name", "venue": "entity", "summary": "description"},
    **{"highlights": "highlights", "skills": "keywords", **_PERIOD},
}

# A list of the record: its section in the résumé, and the keys of its fields.
SECTIONS: dict[str, tuple[str, dict[str, str]]] = {
    "experience": (
        "work",
        {"organization": "name", "title": "position", "location": "location", **_PERIOD, **_TEXTS},
    ),
    "volunteering": (
        "volunteer",
        {"organization": "organization", "title": "position", **_PERIOD, **_TEXTS},
    ),
    "education": (
        "education",
        {"institution": "institution", "degree": "studyType", "field": "area", **_PERIOD}
        | {"grade": "score", "courses": "courses"},
    ),
    "awards": (
        "awards",
        {"title": "title", "date": "date", "venue": "awarder", "summary": "summary"},
    ),
    "certificates": (
        "certificates",
        {"title": "name", "date": "date", "venue": "issuer", "url": "url"},
    ),
    "publications": (
        "publications",
        {"title": "name", "date": "releaseDate", "venue": "publisher", "url": "url"}
        | {"summary": "summary"},
    ),
    "projects": ("projects", _PROJECT),
    # The format has no talks. They are projects of the type "talk".
    "talks": ("projects", _PROJECT),
}
# The groups of `skills` that are fields of their own.
SKILL_GROUPS = {"languages": "Languages", "skills": "Skills", "roles": "Roles"}
