"""Every query to GitHub. Each takes `$size`, which is halved when GitHub runs out of time.

A query costs a point for each 100 lists that it could return, rounded, and at least one.
"""

_PAGE = "totalCount pageInfo { hasNextPage endCursor }"
_USER = """
fragment user on Actor { __typename login ... on User { databaseId name } }"""
_COMMIT = """
fragment commit on Commit {
  oid authoredDate messageHeadline author { name email user { ...user } }
}"""
_REVIEWS = f"{_PAGE} nodes {{ state submittedAt author {{ ...user }} }}"
_COMMITS = f"{_PAGE} nodes {{ commit {{ ...commit }} }}"
_NEWEST = "orderBy: {field: UPDATED_AT, direction: DESC}"
_IN_REPOSITORY = "$owner: String!, $name: String!, $size: Int!"

REPOSITORY = f"""
query Repository({_IN_REPOSITORY}) {{
  result: repository(owner: $owner, name: $name) {{
    databaseId nameWithOwner visibility description defaultBranchRef {{ name }}
    repositoryTopics(first: 20) {{ nodes {{ topic {{ name }} }} }}
    pullRequests(first: $size, states: MERGED, {_NEWEST}) {{ {_PAGE} nodes {{ updatedAt }} }}
    issues(first: $size, {_NEWEST}) {{ {_PAGE} nodes {{ updatedAt }} }}
  }}
}}"""

HISTORY = f"""
query History({_IN_REPOSITORY}, $start: String!, $after: String) {{
  result: repository(owner: $owner, name: $name) {{
    object(expression: $start) {{
      ... on Commit {{ list: history(first: $size, after: $after) {{
        {_PAGE} nodes {{ ...commit }}
      }} }}
    }}
  }}
}}{_COMMIT}{_USER}"""

# With three lists in each request, 49 requests cost one point.
REQUESTS_ON_A_PAGE = 49
REQUESTS = f"""
query Requests({_IN_REPOSITORY}, $after: String) {{
  result: repository(owner: $owner, name: $name) {{
    list: pullRequests(first: $size, after: $after, states: MERGED, {_NEWEST}) {{
      {_PAGE}
      nodes {{
        number title updatedAt mergedAt
        author {{ ...user }}
        mergedBy {{ ...user }}
        mergeCommit {{ id ...commit }}
        labels(first: 50) {{ nodes {{ name }} }}
        reviews(first: 100) {{ {_REVIEWS} }}
        commits(first: 100) {{ {_COMMITS} }}
      }}
    }}
  }}
}}{_COMMIT}{_USER}"""

MORE_REVIEWS = f"""
query MoreReviews({_IN_REPOSITORY}, $number: Int!, $after: String) {{
  result: repository(owner: $owner, name: $name) {{
    object: pullRequest(number: $number) {{
      list: reviews(first: $size, after: $after) {{ {_REVIEWS} }}
    }}
  }}
}}{_USER}"""

MORE_COMMITS = f"""
query MoreCommits({_IN_REPOSITORY}, $number: Int!, $after: String) {{
  result: repository(owner: $owner, name: $name) {{
    object: pullRequest(number: $number) {{
      list: commits(first: $size, after: $after) {{ {_COMMITS} }}
    }}
  }}
}}{_COMMIT}{_USER}"""

REBASED = f"""
query Rebased($ids: [ID!]!, $size: Int!) {{
  result: nodes(ids: $ids) {{
    ... on Commit {{ list: history(first: $size) {{ {_PAGE} nodes {{ ...commit }} }} }}
  }}
}}{_COMMIT}{_USER}"""

ISSUES = f"""
query Issues({_IN_REPOSITORY}, $after: String) {{
  result: repository(owner: $owner, name: $name) {{
    list: issues(first: $size, after: $after, {_NEWEST}) {{
      {_PAGE} nodes {{ number createdAt updatedAt author {{ ...user }} }}
    }}
  }}
}}{_USER}"""

OWNED = f"""
query Owned($login: String!, $size: Int!, $after: String) {{
  result: repositoryOwner(login: $login) {{
    list: repositories(
      first: $size, after: $after, ownerAffiliations: OWNER, isFork: false,
      orderBy: {{field: CREATED_AT, direction: ASC}}
    ) {{ {_PAGE} nodes {{ nameWithOwner visibility isEmpty }} }}
  }}
}}"""

# Not a search, which stops at 1,000 results.
MERGED = f"""
query Merged($login: String!, $size: Int!, $after: String) {{
  result: user(login: $login) {{
    list: pullRequests(first: $size, after: $after, states: MERGED) {{
      {_PAGE}
      nodes {{
        repository {{ nameWithOwner visibility isEmpty }}
        mergeCommit {{ ...commit }}
        commits(first: 3) {{ {_COMMITS} }}
      }}
    }}
  }}
}}{_COMMIT}{_USER}"""
