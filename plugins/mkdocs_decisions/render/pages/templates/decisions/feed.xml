<?xml version="1.0" encoding="utf-8"?>
{% from "decisions/event.html" import what %}
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ url }}</id>
<title>{{ title }}</title>
<link rel="self" href="{{ url }}"/>
<link rel="alternate" type="text/html" href="{{ home }}"/>
<updated>{{ moments[0].day if moments else "1970-01-01" }}T00:00:00Z</updated>
<author><name>{{ title }}</name></author>
{% for day, record, event, _ in moments %}
<entry>
<id>{{ href(record) }}#{{ event.stamp.commit if event else day }}</id>
<title>{% if event %}{{ what(event) }}: {% endif %}{{ record.full_title }}{% if record.in_force is false and not (event and event.after.status == record.standing) %} (now {{ record.standing }}){% endif %}{{ " (in doubt)" if record.doubts }}</title>
<link rel="alternate" type="text/html" href="{{ href(record) }}"/>
<updated>{{ day }}T00:00:00Z</updated>
{% if event and event.stamp.author %}
<author><name>{{ event.stamp.author }}</name></author>
{% endif %}
<summary>{{ record.summary or record.title }}</summary>
</entry>
{% endfor %}
</feed>
