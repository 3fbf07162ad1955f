{{ config(materialized='ephemeral') }} select * from {{ ref('wax') }}, {{ ref('hive','trees') }}
