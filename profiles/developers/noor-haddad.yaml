# Fictional sample: this person, and all the work below, are made up.
name: Noor Haddad
headline: Community coordinator
location: Hull, United Kingdom
organization: saltmarsh.example
summary: I run flood drills with harbour towns and bring what residents tell us back to the team.
skills: [User Research, Technical Writing]
