<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ say.language }}">
<id>{{ url }}</id>
<title>{{ title }}</title>
<link rel="self" href="{{ url }}"/>
<link rel="alternate" type="text/html" href="{{ home }}"/>
<updated>{{ moments[0].day if moments else "1970-01-01" }}T00:00:00Z</updated>
<author><name>{{ title }}</name></author>
{% for date, record, event, _ in moments %}
{% set is_overtaken = record.in_force is false and not (event and event.after.status == record.standing) %}
<entry>
<id>{{ href(record) }}#{{ event.stamp.commit if event else date }}</id>
<title>{% if event %}{{ what_happened(event) }}: {% endif %}{{ say("feed_now", title=record.full_title, status=status_word(record)) if is_overtaken else record.full_title }}{% if record.doubts %} ({{ say("in_doubt") }}){% endif %}</title>
<link rel="alternate" type="text/html" href="{{ href(record) }}"/>
<updated>{{ date }}T00:00:00Z</updated>
{% if event and event.stamp.author %}
<author><name>{{ event.stamp.author }}</name></author>
{% endif %}
<summary>{{ record.summary or record.title }}</summary>
</entry>
{% endfor %}
</feed>
