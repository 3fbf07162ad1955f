{% test probe(model) %}select {{ shared() }}{% endtest %}
