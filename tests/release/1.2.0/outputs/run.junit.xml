<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="rummispec: rummiref 1.2.0" tests="12" failures="0" errors="0" time="0">
  <testsuite name="rummispec.run" tests="1" failures="0" errors="0" skipped="0" time="0">
    <properties>
      <property name="verdict" value="no verdict" />
      <property name="profile" value="tournament" />
      <property name="suite" value="2.1.0" />
    </properties>
    <testcase classname="rummispec.run" name="whole_run" time="0">
      <system-out>NO VERDICT  11 rules cases passed, and none failed. A narrowed run certifies nothing.
Rummikub is a trademark of its owner. This result is not the publisher's or an organiser's.</system-out>
    </testcase>
  </testsuite>
  <testsuite name="rummispec.racks" tests="11" failures="0" errors="0" skipped="0" time="0">
    <testcase classname="rummispec.racks" name="rack-joker-alone" time="0" />
    <testcase classname="rummispec.racks" name="rack-joker-adds-to-the-numbers" time="0" />
    <testcase classname="rummispec.racks" name="rack-both-jokers" time="0" />
    <testcase classname="rummispec.racks" name="rack-joker-in-an-unlaid-set" time="0" />
    <testcase classname="rummispec.racks" name="rack-joker-at-the-events-price" time="0" />
    <testcase classname="rummispec.racks" name="rack-adds-the-numbers" time="0" />
    <testcase classname="rummispec.racks" name="rack-empty" time="0" />
    <testcase classname="rummispec.racks" name="rack-every-number-at-face-value" time="0" />
    <testcase classname="rummispec.racks" name="rack-counts-both-twins" time="0" />
    <testcase classname="rummispec.racks" name="rack-counts-unlaid-sets" time="0" />
    <testcase classname="rummispec.racks" name="rack-large" time="0" />
  </testsuite>
</testsuites>
