# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: Cy Third
handle: cythird
contributions:
- repository: acme/engine
  months:
  - month: 2025-04
    commits:
    - sha: 157d5e25af9d4057504dbdacc66f0d055ef38dfd
      date: 2025-04-02
      title: Fix a crash
      kind: fix
      why: '"fix" in the title'
      added: 1
      languages: [Python]
      areas: [m16]
      tests: false
      shared: true
      key: 01e4076c09f63336
