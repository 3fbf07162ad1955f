{% macro to_euros(cents) %}round({{ cents }} / 100.0, 2){% endmacro %}

{% macro create_raw_tables() %}
  {% do run_query("create schema if not exists raw") %}
  {% do run_query("create or replace table raw.orders as select range as id, 1 + range % 2 as customer_id, date '2026-01-01' + (range % 30)::int as day from range(1000)") %}
  {% do run_query("create or replace table raw.payments as select range as id, range // 2 as order_id, 250 + range % 900 as cents from range(2000)") %}
{% endmacro %}
