<?xml version="1.0" encoding="UTF-8"?>
<schedule>
  <version>1</version>
  <conference>
    <title>DemoConf</title>
    <day_change>04:00</day_change>
    <time_zone_name>Europe/Berlin</time_zone_name>
  </conference>
  <day index="1" date="2027-03-14">
    <room name="Hall A">
      <event id="11" guid="0b9f6f0e-6c0b-4f4e-9d55-2f6a1c1d7a01">
        <date>2027-03-14T10:00:00+01:00</date>
        <start>10:00</start>
        <duration>00:30</duration>
        <room>Hall A</room>
        <title>Café culture &amp; compilers</title>
        <subtitle>Slowly</subtitle>
        <track>Languages</track>
        <type>Talk</type>
        <language>en</language>
        <abstract>&lt;p&gt;Parsers &amp;amp; lexers.&lt;/p&gt;&lt;ul&gt;&lt;li&gt;One&lt;/li&gt;&lt;/ul&gt;</abstract>
        <description><![CDATA[Why Vec<T> & friends wait.]]></description>
        <persons><person id="1">Zo&#235; Marsh</person><person id="0">Sam Okafor</person></persons>
        <links><link href="https://example.org/">Slides</link></links>
      </event>
      <event id="12">
        <start>00:30</start>
        <duration>1:00</duration>
        <title>1984</title>
        <abstract><p>What a <b>retry</b> owes.</p></abstract>
      </event>
    </room>
  </day>
</schedule>
