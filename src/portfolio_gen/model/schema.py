"""The JSON Schemas that give editors completion."""

import json

from portfolio_gen.model.fields import Record
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.repository import RepositoryRecord
from portfolio_gen.model.settings import Settings

RECORDS: dict[str, type[Record]] = {
    "developer": PersonRecord,
    "repository": RepositoryRecord,
    "site": Settings,
}


def json_schema(record: str) -> str:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | RECORDS[record].model_json_schema(), indent=2) + "\n"
