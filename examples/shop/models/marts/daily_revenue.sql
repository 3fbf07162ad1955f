{{ config(materialized='incremental', unique_key='day') }}

select day, sum(amount) as revenue from {{ ref('orders') }} group by day
