window.searchIndex = {{ entries|tojson }};
