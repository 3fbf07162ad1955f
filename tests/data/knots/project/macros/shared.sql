{% macro shared() %}1{% endmacro %}
