<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <title>{{ site.title }}</title>
  <generator>portfolio-gen</generator>
  <id>{{ url }}</id>
  <link rel="self" href="{{ url }}"/>
  <link href="{{ site.base_url }}"/>
  <updated>{{ updated }}T00:00:00Z</updated>
  {% for entry in entries %}
    {% set face, figures = entry.face, entry.counts|tally %}
    <entry>
      <title>{{ face.name }}, {{ entry.month|month }}{{ figures and ": " ~ figures }}</title>
      <id>{{ site.base_url }}{{ face.href }}#{{ entry.month }}</id>
      <link href="{{ site.base_url }}{{ entry.href }}"/>
      <updated>{{ entry.date }}T00:00:00Z</updated>
      <author><name>{{ face.name }}</name></author>
      <summary type="text">
        {%- for summary in entry.texts %}
          {{- summary.text|plain if summary.source == "written" else summary.text }}
          {{- summary.model and " (Written by %s.)" % summary.model }}{{ " " }}
        {%- endfor -%}
      </summary>
    </entry>
  {% endfor %}
</feed>
