# Fictional sample: this person, and all the work below, are made up.
name: Casey Wren
emails: [casey@kestrelbay.example]
hidden: true  # Appears nowhere in the site or the exports.
