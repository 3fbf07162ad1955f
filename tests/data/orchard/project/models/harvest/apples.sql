{{ config(materialized='incremental', unique_key=['id','day'], group='pickers') }} select * from {{ ref('trees') }}, {{ ref('bridge') }}
