# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: Bo Sample
organization: acme.example
contributions:
- repository: acme/engine
  months:
  - month: 2025-03
    commits:
    - sha: f17d01fdb0609174f0e67c12063a57e9cd42dd1d
      date: 2025-03-10
      title: Add a reader
      kind: feature
      why: '"add" in the title'
      work: '#7'
      work_title: Read and write
      added: 1
      languages: [Python]
      areas: [m7]
      tests: false
      key: c597850dec49b4fc
    - sha: 97c11a87339757c7e59c7f2325ea12289bb8aee5
      date: 2025-03-10
      title: Fix a leak
      kind: fix
      why: '"fix" in the title'
      work: '#7'
      work_title: Read and write
      added: 1
      languages: [Python]
      areas: [m10]
      tests: false
      key: 879f2a613382b5ac
  - month: 2025-04
    commits:
    - sha: 157d5e25af9d4057504dbdacc66f0d055ef38dfd
      date: 2025-04-02
      title: Fix a crash
      kind: fix
      role: coauthor
      added: 1
      key: 01e4076c09f63336
