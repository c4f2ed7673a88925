<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <title>Saltmarsh</title>
  <generator>portfolio-gen</generator>
  <id>https://people.saltmarsh.example/feed.xml</id>
  <link rel="self" href="https://people.saltmarsh.example/feed.xml"/>
  <link href="https://people.saltmarsh.example/"/>
  <updated>2026-12-22T00:00:00Z</updated>
    <entry>
      <title>林 美咲, Dec 2026: 2 commits · 1 feature · 1 fix · 169 lines</title>
      <id>https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-12</id>
      <link href="https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-12"/>
      <updated>2026-12-22T00:00:00Z</updated>
      <author><name>林 美咲</name></author>
      <summary type="text">Change: “Hold the selected hour when a new forecast arrives”. Added station photos to the API. </summary>
    </entry>
    <entry>
      <title>Priya Raghavan, Dec 2026: 1 commit · 112 lines</title>
      <id>https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-12</id>
      <link href="https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-12"/>
      <updated>2026-12-22T00:00:00Z</updated>
      <author><name>Priya Raghavan</name></author>
      <summary type="text">Documented the accuracy of the 2026 season. Merged 1 contribution from others. </summary>
    </entry>
    <entry>
      <title>Amara Diallo, Dec 2026: 1 commit · 1 feature · 147 lines</title>
      <id>https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-12</id>
      <link href="https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-12"/>
      <updated>2026-12-10T00:00:00Z</updated>
      <author><name>Amara Diallo</name></author>
      <summary type="text">Change: “Suggest recently viewed places”. </summary>
    </entry>
    <entry>
      <title>Maren Okafor, Dec 2026: 1 commit · 1 feature · 156 lines</title>
      <id>https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-12</id>
      <link href="https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-12"/>
      <updated>2026-12-08T00:00:00Z</updated>
      <author><name>Maren Okafor</name></author>
      <summary type="text">Change: “Report the mass balance at the end of each run”. Reviewed 1 change: “Compact the list of wet tiles on the GPU”. </summary>
    </entry>
    <entry>
      <title>Tomás Araújo, Dec 2026: 1 commit · 42 lines</title>
      <id>https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-12</id>
      <link href="https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-12"/>
      <updated>2026-12-03T00:00:00Z</updated>
      <author><name>Tomás Araújo</name></author>
      <summary type="text">Change: “Compact the list of wet tiles on the GPU”. </summary>
    </entry>
    <entry>
      <title>Jonas Lindqvist, Dec 2026: 2 commits · 1 feature · 781 lines</title>
      <id>https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-12</id>
      <link href="https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-12"/>
      <updated>2026-12-01T00:00:00Z</updated>
      <author><name>Jonas Lindqvist</name></author>
      <summary type="text">2 commits (1 feature). </summary>
    </entry>
    <entry>
      <title>Amara Diallo, Nov 2026: 1 commit · 1 feature · 112 lines</title>
      <id>https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-11</id>
      <link href="https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-11"/>
      <updated>2026-11-26T00:00:00Z</updated>
      <author><name>Amara Diallo</name></author>
      <summary type="text">Change: “Overtopping warnings”. Reviewed 1 change: “Mark promenades where waves will top the wall”. </summary>
    </entry>
    <entry>
      <title>Maren Okafor, Nov 2026: 3 commits · 1 fix · 181 lines</title>
      <id>https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-11</id>
      <link href="https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-11"/>
      <updated>2026-11-26T00:00:00Z</updated>
      <author><name>Maren Okafor</name></author>
      <summary type="text">Applied nodal corrections to tides in runs that cross New Year. Wrote the upgrade guide for 3.0. Plus 1 other change. </summary>
    </entry>
    <entry>
      <title>Priya Raghavan, Nov 2026: 3 commits · 1 feature · 1 fix · 535 lines</title>
      <id>https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-11</id>
      <link href="https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-11"/>
      <updated>2026-11-19T00:00:00Z</updated>
      <author><name>Priya Raghavan</name></author>
      <summary type="text">Fixed filled gaps being used for training. Also: “Fill short gaps from the tide and neighbouring gauges”. Plus 1 other change; most of the month’s work was on checks and correction. Released v3.0.0. </summary>
    </entry>
    <entry>
      <title>林 美咲, Nov 2026: 2 commits · 1 feature · 480 lines</title>
      <id>https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-11</id>
      <link href="https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-11"/>
      <updated>2026-11-16T00:00:00Z</updated>
      <author><name>林 美咲</name></author>
      <summary type="text">Change: “Overtopping warnings”. </summary>
    </entry>
    <entry>
      <title>Tomás Araújo, Nov 2026: 1 commit · 1 fix · 14 lines</title>
      <id>https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-11</id>
      <link href="https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-11"/>
      <updated>2026-11-09T00:00:00Z</updated>
      <author><name>Tomás Araújo</name></author>
      <summary type="text">Change: “Free device buffers when a run is cancelled”. </summary>
    </entry>
    <entry>
      <title>Tomás Araújo, Oct 2026: 1 commit · 217 lines</title>
      <id>https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-10</id>
      <link href="https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-10"/>
      <updated>2026-10-27T00:00:00Z</updated>
      <author><name>Tomás Araújo</name></author>
      <summary type="text">Change: “Sort wall faces so that neighbouring threads read together”. </summary>
    </entry>
    <entry>
      <title>Amara Diallo, Oct 2026: 2 commits · 1 fix · 312 lines</title>
      <id>https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-10</id>
      <link href="https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-10"/>
      <updated>2026-10-23T00:00:00Z</updated>
      <author><name>Amara Diallo</name></author>
      <summary type="text">Changes: “Keep the bottom sheet usable at 400% zoom” and “Record the results of the screen reader audit” (docs). </summary>
    </entry>
    <entry>
      <title>Jonas Lindqvist, Oct 2026: 4 commits · 1 feature · 1 fix · 537 lines</title>
      <id>https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-10</id>
      <link href="https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-10"/>
      <updated>2026-10-21T00:00:00Z</updated>
      <author><name>Jonas Lindqvist</name></author>
      <summary type="text">3 commits (1 feature and 1 fix). Sped up nightly backups of the database. </summary>
    </entry>
    <entry>
      <title>Priya Raghavan, Oct 2026: 2 commits · 1 feature · 1 fix · 326 lines</title>
      <id>https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-10</id>
      <link href="https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-10"/>
      <updated>2026-10-21T00:00:00Z</updated>
      <author><name>Priya Raghavan</name></author>
      <summary type="text">Added wave height to the training features. Fixed buoy readings dropped at midnight UTC. Merged 1 contribution from others. Co-authored 1 commit: “Estimate wave overtopping along sea walls”. </summary>
    </entry>
    <entry>
      <title>林 美咲, Oct 2026: 1 commit · 270 lines</title>
      <id>https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-10</id>
      <link href="https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-10"/>
      <updated>2026-10-15T00:00:00Z</updated>
      <author><name>林 美咲</name></author>
      <summary type="text">Split the layer manager by source type. </summary>
    </entry>
    <entry>
      <title>Maren Okafor, Oct 2026: 2 commits · 1 feature · 161 lines</title>
      <id>https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-10</id>
      <link href="https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-10"/>
      <updated>2026-10-14T00:00:00Z</updated>
      <author><name>Maren Okafor</name></author>
      <summary type="text">Change: “Wave overtopping”. </summary>
    </entry>
    <entry>
      <title>Amara Diallo, Sep 2026: 1 commit · 1 feature · 207 lines</title>
      <id>https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-09</id>
      <link href="https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-09"/>
      <updated>2026-09-24T00:00:00Z</updated>
      <author><name>Amara Diallo</name></author>
      <summary type="text">Change: “Play a gauge&#39;s tide curve as sound”. </summary>
    </entry>
    <entry>
      <title>Jonas Lindqvist, Sep 2026: 1 commit · 81 lines</title>
      <id>https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-09</id>
      <link href="https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-09"/>
      <updated>2026-09-23T00:00:00Z</updated>
      <author><name>Jonas Lindqvist</name></author>
      <summary type="text">Cached compiled kernels between CI runs. </summary>
    </entry>
    <entry>
      <title>林 美咲, Sep 2026: 2 commits · 1 feature · 1 fix · 462 lines</title>
      <id>https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-09</id>
      <link href="https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-09"/>
      <updated>2026-09-23T00:00:00Z</updated>
      <author><name>林 美咲</name></author>
      <summary type="text">Refreshed saved forecasts when the app returns to the foreground. Also: “Show dike breach scenarios to emergency planners”. </summary>
    </entry>
    <entry>
      <title>Tomás Araújo, Sep 2026: 2 commits · 1 feature · 918 lines</title>
      <id>https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-09</id>
      <link href="https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-09"/>
      <updated>2026-09-22T00:00:00Z</updated>
      <author><name>Tomás Araújo</name></author>
      <summary type="text">Changes: “Report GPU memory needs before a run starts” and “Share one kernel source between CUDA and HIP”. </summary>
    </entry>
    <entry>
      <title>Maren Okafor, Sep 2026</title>
      <id>https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-09</id>
      <link href="https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-09"/>
      <updated>2026-09-14T00:00:00Z</updated>
      <author><name>Maren Okafor</name></author>
      <summary type="text">Co-authored 1 commit: “Show dike breach scenarios to emergency planners”. </summary>
    </entry>
    <entry>
      <title>Maren Okafor, Aug 2026: 3 commits · 1 feature · 702 lines</title>
      <id>https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-08</id>
      <link href="https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-08"/>
      <updated>2026-08-26T00:00:00Z</updated>
      <author><name>Maren Okafor</name></author>
      <summary type="text">Removed the version 1 checkpoint reader. Also: “Dike breaches”. </summary>
    </entry>
    <entry>
      <title>Priya Raghavan, Aug 2026: 2 commits · 1 feature · 450 lines</title>
      <id>https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-08</id>
      <link href="https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-08"/>
      <updated>2026-08-20T00:00:00Z</updated>
      <author><name>Priya Raghavan</name></author>
      <summary type="text">Added return periods for extreme water levels. Removed the version 1 API. Merged 1 contribution from others. </summary>
    </entry>
    <entry>
      <title>Jonas Lindqvist, Aug 2026: 1 commit · 13 lines</title>
      <id>https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-08</id>
      <link href="https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-08"/>
      <updated>2026-08-06T00:00:00Z</updated>
      <author><name>Jonas Lindqvist</name></author>
      <summary type="text">Moved CI to the shared runners. </summary>
    </entry>
    <entry>
      <title>林 美咲, Jul 2026: 1 commit · 69 lines</title>
      <id>https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-07</id>
      <link href="https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-07"/>
      <updated>2026-07-21T00:00:00Z</updated>
      <author><name>林 美咲</name></author>
      <summary type="text">Change: “Compare map screenshots in both themes” (tests). </summary>
    </entry>
    <entry>
      <title>Amara Diallo, Jul 2026: 2 commits · 1 feature · 1 fix · 230 lines</title>
      <id>https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-07</id>
      <link href="https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-07"/>
      <updated>2026-07-07T00:00:00Z</updated>
      <author><name>Amara Diallo</name></author>
      <summary type="text">Let people set quiet hours for minor alerts. Also: “Always deliver severe alerts during quiet hours”. </summary>
    </entry>
    <entry>
      <title>Jonas Lindqvist, Jul 2026: 2 commits · 1 fix · 275 lines</title>
      <id>https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-07</id>
      <link href="https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-07"/>
      <updated>2026-07-01T00:00:00Z</updated>
      <author><name>Jonas Lindqvist</name></author>
      <summary type="text">2 commits (1 fix). </summary>
    </entry>
    <entry>
      <title>Tomás Araújo, Jul 2026: 1 commit · 48 lines</title>
      <id>https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-07</id>
      <link href="https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-07"/>
      <updated>2026-07-01T00:00:00Z</updated>
      <author><name>Tomás Araújo</name></author>
      <summary type="text">1 commit. </summary>
    </entry>
    <entry>
      <title>Amara Diallo, Jun 2026: 1 commit · 1 feature · 328 lines</title>
      <id>https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-06</id>
      <link href="https://people.saltmarsh.example/developers/amara-diallo/index.html#2026-06"/>
      <updated>2026-06-26T00:00:00Z</updated>
      <author><name>Amara Diallo</name></author>
      <summary type="text">Change: “Compare with past storms”. </summary>
    </entry>
    <entry>
      <title>Priya Raghavan, Jun 2026: 3 commits · 2 features · 1 fix · 343 lines</title>
      <id>https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-06</id>
      <link href="https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-06"/>
      <updated>2026-06-25T00:00:00Z</updated>
      <author><name>Priya Raghavan</name></author>
      <summary type="text">Fixed rating curves extrapolating below the river bed. Also: “River flow”. Change: “Accept a Python callback for gate control”. </summary>
    </entry>
    <entry>
      <title>Maren Okafor, Jun 2026: 1 commit · 1 feature · 174 lines</title>
      <id>https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-06</id>
      <link href="https://people.saltmarsh.example/developers/maren-okafor/index.html#2026-06"/>
      <updated>2026-06-24T00:00:00Z</updated>
      <author><name>Maren Okafor</name></author>
      <summary type="text">Reviewed 1 change: “Accept a Python callback for gate control”. Change: “River flow”. </summary>
    </entry>
    <entry>
      <title>Tomás Araújo, Jun 2026: 2 commits · 1 fix · 126 lines</title>
      <id>https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-06</id>
      <link href="https://people.saltmarsh.example/developers/tomas-araujo/index.html#2026-06"/>
      <updated>2026-06-12T00:00:00Z</updated>
      <author><name>Tomás Araújo</name></author>
      <summary type="text">Changes: “Compute interior cells while halos are in flight” and “Sum mass in a fixed order so that runs repeat exactly”. </summary>
    </entry>
    <entry>
      <title>林 美咲, Jun 2026: 2 commits · 1 feature · 725 lines</title>
      <id>https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-06</id>
      <link href="https://people.saltmarsh.example/developers/misaki-hayashi/index.html#2026-06"/>
      <updated>2026-06-10T00:00:00Z</updated>
      <author><name>林 美咲</name></author>
      <summary type="text">Change: “Compare with past storms”. </summary>
    </entry>
    <entry>
      <title>Priya Raghavan, May 2026: 2 commits · 1 feature · 521 lines</title>
      <id>https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-05</id>
      <link href="https://people.saltmarsh.example/developers/priya-raghavan/index.html#2026-05"/>
      <updated>2026-05-15T00:00:00Z</updated>
      <author><name>Priya Raghavan</name></author>
      <summary type="text">Added monthly retraining that keeps the better model. Sped up training by reading features from Parquet. Merged 1 contribution from others. </summary>
    </entry>
    <entry>
      <title>Jonas Lindqvist, May 2026: 4 commits · 3 features · 1 fix · 857 lines</title>
      <id>https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-05</id>
      <link href="https://people.saltmarsh.example/developers/jonas-lindqvist/index.html#2026-05"/>
      <updated>2026-05-14T00:00:00Z</updated>
      <author><name>Jonas Lindqvist</name></author>
      <summary type="text">3 commits (2 features and 1 fix). Added alerting on drift in forecast error. </summary>
    </entry>
    <entry>
      <title>Theo Brandt, Mar 2025: 1 commit · 1 fix · 18 lines</title>
      <id>https://people.saltmarsh.example/developers/theo-brandt/index.html#2025-03</id>
      <link href="https://people.saltmarsh.example/developers/theo-brandt/index.html#2025-03"/>
      <updated>2025-03-24T00:00:00Z</updated>
      <author><name>Theo Brandt</name></author>
      <summary type="text">Fixed the sign of longitudes west of Greenwich in station output. </summary>
    </entry>
</feed>
