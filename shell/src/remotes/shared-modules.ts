import * as runtime from '@stavelight/shared/runtime';
import * as i18next from 'i18next';
import * as react from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import * as reactDom from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useNavigate, useSearchParams } from 'react-router';
import * as zustand from 'zustand';

/**
 * What the remotes get when they import these names. Two libraries are shared in part, because whole they
 * would not fit the first download. Adding a name to one of them is an addition to `runtime`: raise its version.
 */
export const sharedModules: Record<string, object> = {
  '@stavelight/shared/runtime': runtime,
  i18next,
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  'react-i18next': { useTranslation },
  'react-router': { Link, Navigate, useLocation, useNavigate, useSearchParams },
  zustand,
};
