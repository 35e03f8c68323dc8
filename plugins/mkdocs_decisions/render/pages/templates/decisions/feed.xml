<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ say.language }}">
<id>{{ url }}</id>
<title>{{ title }}</title>
<link rel="self" href="{{ url }}"/>
<link rel="alternate" type="text/html" href="{{ home }}"/>
<updated>{{ entries[0].updated if entries else "1970-01-01T00:00:00Z" }}</updated>
<author><name>{{ title }}</name></author>
{% for entry in entries %}
<entry>
<id>{{ entry.id }}</id>
<title>{{ entry.title }}</title>
<link rel="alternate" type="text/html" href="{{ entry.url }}"/>
<updated>{{ entry.updated }}</updated>
{% for author in entry.authors %}
<author><name>{{ author }}</name></author>
{% endfor %}
<summary>{{ entry.summary }}</summary>
</entry>
{% endfor %}
</feed>
