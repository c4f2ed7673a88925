<?xml version="1.0" encoding="utf-8"?>
<!-- Written by portfolio-gen. -->
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  {% for href in hrefs %}
    <sitemap><loc>{{ site.base_url }}{{ href }}</loc></sitemap>
  {% endfor %}
</sitemapindex>
