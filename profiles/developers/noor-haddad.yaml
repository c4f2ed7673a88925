# Fictional sample: this person, and all the work below, are made up.
name: Noor Haddad
headline: Community coordinator
location: Hull, United Kingdom
organization: saltmarsh.example
summary: I run flood drills with harbour towns and bring what residents tell us back to the team.
skills: [User Research, Technical Writing]
roles: [Community, Triage, Translation]
cv: true
experience:
  - organization: Saltmarsh Foundation
    title: Community coordinator
    start: Sep 2024
    summary: Ran 22 flood drills, and turned what went wrong in them into the map's alert texts.
  - {organization: Eastmere Council, title: Emergency planning officer, start: 2017, end: Aug 2024}
volunteering:
  - {organization: Eastmere Lifeboat Station, title: Shore crew, start: 2019}
education:
  - {institution: Harbour University, degree: BA, field: Geography, start: 2013, end: 2016}
certificates:
  - {title: Incident Command, venue: Coastal Safety Institute, date: 2021-06}
talks:
  - {title: What residents do when the siren sounds, venue: Open Coast Conference, date: May 2026}
spoken_languages: [English, Arabic]
