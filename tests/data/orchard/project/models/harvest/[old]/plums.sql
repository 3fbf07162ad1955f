{{ config(full_refresh=false, tags='x+1') }} select * from {{ ref('apples') }}, {{ source('farm','soil.tests') }}
