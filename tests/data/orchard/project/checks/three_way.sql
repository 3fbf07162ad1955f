{{ config(severity='Warn') }} select * from {{ ref('apples') }}, {{ ref('plums') }}, {{ source('farm','trees') }}
