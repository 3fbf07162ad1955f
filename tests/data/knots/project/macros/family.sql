{% macro first() %}1{% endmacro %}
{% macro second() %}{{ first() }}{% endmacro %}
{% macro third() %}3{% endmacro %}
