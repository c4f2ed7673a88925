<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>{{ site.title }}</title>
<id>{{ url }}</id>
<link rel="self" href="{{ url }}"/>
<link href="{{ site.base_url }}"/>
<updated>{{ updated }}T00:00:00Z</updated>
{% for face, update in updates %}
<entry>
<title>{{ face.name }}, {{ update.month|month }}{% if update.figures %}: {{ update.figures }}{% endif %}</title>
<id>{{ site.base_url }}{{ face.href }}#{{ update.month }}</id>
<link href="{{ site.base_url }}{{ update.href }}"/>
<updated>{{ update.date }}T00:00:00Z</updated>
<author><name>{{ face.name }}</name></author>
<summary type="text">{% for text, is_markdown in update.texts %}{{ text|markdown|striptags if is_markdown else text }} {% endfor %}</summary>
</entry>
{% endfor %}
</feed>
